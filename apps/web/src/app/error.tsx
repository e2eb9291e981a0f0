'use client';

export { Crashed as default } from '~/features/account/error-pages.tsx';
