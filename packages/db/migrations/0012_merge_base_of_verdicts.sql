ALTER TABLE "reviews" ADD COLUMN "merge_base" text;--> statement-breakpoint
ALTER TABLE "verdicts" ADD COLUMN "merge_base" text;--> statement-breakpoint
ALTER TABLE "verdicts" ADD COLUMN "warnings" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
UPDATE "reviews" SET "merge_base" = "review_rounds"."merge_base"
FROM "review_rounds" WHERE "review_rounds"."id" = "reviews"."round_id";--> statement-breakpoint
UPDATE "verdicts" SET "merge_base" = "review_rounds"."merge_base"
FROM "review_rounds" WHERE "review_rounds"."id" = "verdicts"."round_id";--> statement-breakpoint
ALTER TABLE "verdicts" ALTER COLUMN "merge_base" SET NOT NULL;--> statement-breakpoint
UPDATE "verdicts"
SET "warnings" = ARRAY[concat_ws(' ', 'The peer check failed, so findings count as they were reported.', "step_attempts"."summary")]
FROM "review_rounds"
JOIN "steps" ON "steps"."run_id" = "review_rounds"."run_id" AND "steps"."body" = 'peer' AND "steps"."status" = 'failed'
JOIN "step_attempts" ON "step_attempts"."step_id" = "steps"."id"
WHERE "review_rounds"."id" = "verdicts"."round_id";--> statement-breakpoint
-- A round that has yet to give its verdict must not rest on a pass that nobody signed. As text, because json may hold \u0000.
UPDATE "review_rounds" SET "parts" = replace(
  "parts"::text,
  '"report":{"state":"pass","detail":"The reviewer read every changed hunk."}',
  '"report":{"state":"partial","detail":"The reviewer ended before Detent was upgraded, so it has not signed off."}'
)::json
WHERE "finalized_at" IS NULL;
