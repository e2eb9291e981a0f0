ALTER TABLE "github_connections" ADD COLUMN "refusal" json;--> statement-breakpoint
ALTER TABLE "github_connections" ADD COLUMN "delivered_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "github_connections" ADD COLUMN "delivery_refused_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "github_tokens" ADD COLUMN "refusal" json;--> statement-breakpoint
ALTER TABLE "review_rounds" ADD COLUMN "unasked" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "by_outsider" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "unasked" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "held_back" text;--> statement-breakpoint
CREATE INDEX "review_rounds_unasked" ON "review_rounds" USING btree ("workspace_id","created_at") WHERE "review_rounds"."unasked";--> statement-breakpoint
-- Until its next push asks GitHub, a pull request from a fork counts as an outsider's.
UPDATE "reviews" SET "by_outsider" = true WHERE "pull"->>'isFork' = 'true';--> statement-breakpoint
-- Rounds did not record whether a member asked for them, so an outsider's next push waits for one.
UPDATE "review_rounds" SET "unasked" = true
FROM "reviews" WHERE "reviews"."id" = "review_rounds"."review_id" AND "reviews"."by_outsider";
