'use client';

export { CrashedPage as default } from '~/screens/shell/crashed-page.tsx';
