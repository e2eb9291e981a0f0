ALTER TABLE "requests" ALTER COLUMN "turn_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "requests" ALTER COLUMN "call_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "requests" ADD COLUMN "round_id" uuid;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_round_id_review_rounds_id_fk" FOREIGN KEY ("round_id") REFERENCES "public"."review_rounds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_one_per_round" UNIQUE("round_id");--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_of_call_or_check" CHECK (case when "requests"."kind" = 'check' then "requests"."round_id" is not null and "requests"."turn_id" is null
        else "requests"."round_id" is null and "requests"."turn_id" is not null and "requests"."call_id" is not null end);--> statement-breakpoint
-- As text, because JSON functions refuse a \u0000 anywhere in the value. Inside a string a quote is escaped, so only a
-- key can match. A request takes its round's id, by which a post to the webhook names it.
INSERT INTO "requests" ("id", "workspace_id", "created_at", "space_id", "conversation_id", "round_id", "kind", "ask", "status")
SELECT round."id", round."workspace_id", round."created_at", "reviews"."space_id",
	(SELECT "id" FROM "conversations" WHERE "space_id" = "reviews"."space_id" ORDER BY "created_at" LIMIT 1),
	round."id", 'check', '{"kind":"check"}', CASE
		WHEN "check_run"::text ~ '"confirmed":\s*true' THEN 'granted'
		WHEN "reviews"."round_id" = round."id" THEN 'open'
		ELSE 'lapsed'
	END
FROM "review_rounds" AS round JOIN "reviews" ON "reviews"."id" = round."review_id"
WHERE "check_run"::text ~ '"confirmed":\s*true|"status":\s*"awaiting"';--> statement-breakpoint
UPDATE "review_rounds" SET "check_run" = regexp_replace("check_run"::text, ',\s*"confirmed":\s*true', '')::json
WHERE "check_run"::text ~ '"confirmed":\s*true';--> statement-breakpoint
UPDATE "inbox_posts" SET "subject" = 'request' WHERE "subject" = 'check';
