export { GuardrailsPage as default } from '~/settings/guardrails/guardrails-page.tsx';
