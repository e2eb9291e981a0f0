ALTER TABLE "spaces" ADD COLUMN "kind" text DEFAULT 'work' NOT NULL;--> statement-breakpoint
UPDATE "spaces" SET "kind" = 'review' WHERE "run_id" IS NULL AND "mode" = 'review';--> statement-breakpoint
UPDATE "spaces" SET "kind" = 'integration', "mode" = 'review'
FROM "runs" WHERE "runs"."id" = "spaces"."run_id" AND "runs"."space_id" = "spaces"."id";--> statement-breakpoint
ALTER TABLE "spaces" ADD CONSTRAINT "spaces_read_only_unless_for_work" CHECK ("spaces"."kind" = 'work' or "spaces"."mode" = 'review');