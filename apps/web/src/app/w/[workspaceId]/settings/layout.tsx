export { SettingsLayout as default } from '~/screens/settings/layout.tsx';
