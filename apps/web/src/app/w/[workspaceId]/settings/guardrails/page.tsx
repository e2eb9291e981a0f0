export { GuardrailsPage as default } from '~/screens/settings/guardrails-page.tsx';
