'use client';

export { Crashed as default } from '~/account/dead-ends.tsx';
