-- Cached input was charged at the rate of other input.
UPDATE "providers" SET "price" = json_build_object(
  'inputPerMillion', "price"->'inputPerMillion',
  'outputPerMillion', "price"->'outputPerMillion',
  'cacheReadPerMillion', "price"->'inputPerMillion',
  'cacheWritePerMillion', "price"->'inputPerMillion'
) WHERE json_typeof("price") = 'object';--> statement-breakpoint
UPDATE "model_requests" SET "state" = 'refused', "cost_micros" = 0 WHERE "state" = 'estimated' AND "input_tokens" = 0;--> statement-breakpoint
-- No worker runs during a migration, so what is still reserved was lost.
UPDATE "model_requests" SET "state" = 'estimated' WHERE "state" = 'reserved';
