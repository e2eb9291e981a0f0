ALTER TABLE "providers" ADD COLUMN "max_output_tokens" integer;--> statement-breakpoint
ALTER TABLE "providers" ADD COLUMN "binds_thinking" boolean;--> statement-breakpoint
-- Abilities were guessed from a model's name. A provider keeps what was guessed, unless the catalog plainly says the same.
UPDATE "providers" SET
  "max_output_tokens" = CASE
    WHEN "model" ~ 'claude-3-(haiku|sonnet|opus)|gpt-3\.5|gpt-4(-|$)|gpt-4o-2024-05' THEN 4096
    WHEN "model" ~ 'claude-3[-.]5' THEN NULL
    WHEN "model" ~ 'gpt-4o|gpt-.*chat' THEN 16384
    WHEN "model" ~ 'claude-|gpt-(4\.1|[5-9])|(^|/)o[1-9]' THEN 32000
  END,
  "binds_thinking" = CASE
    WHEN "kind" = 'anthropic' AND "model" ~ 'claude-(?!haiku)[a-z]+-(5[-.][1-9](?!\d)|[6-9]|\d\d)' THEN true
  END
WHERE regexp_replace("model", '^.*/', '') NOT IN (
  'claude-fable-5', 'claude-fable-5-1', 'claude-haiku-4-5', 'claude-haiku-4-5-20251001', 'claude-haiku-5-5',
  'claude-opus-4-5', 'claude-opus-4-6', 'claude-opus-4-7', 'claude-opus-4-8', 'claude-opus-5', 'claude-opus-5-5',
  'claude-sonnet-4-5', 'claude-sonnet-4-5-20250929', 'claude-sonnet-4-6', 'claude-sonnet-5', 'claude-sonnet-5-5',
  'gpt-4o', 'gpt-4o-mini', 'gpt-4.1', 'gpt-5', 'gpt-5-mini', 'gpt-5.1', 'gpt-5.2', 'gpt-5.4', 'gpt-5.5',
  'gpt-5.6-luna', 'gpt-5.6-sol', 'gpt-5.6-terra', 'gpt-6-astra', 'gpt-6-luna', 'gpt-6-sol', 'gpt-6.1-sol'
);
