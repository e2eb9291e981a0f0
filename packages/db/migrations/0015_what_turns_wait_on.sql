ALTER TABLE "turns" ADD COLUMN "waiting_on" text;--> statement-breakpoint
-- A request to leave Plan mode holds up no turn.
UPDATE "turns" SET "waiting_on" = CASE
	WHEN EXISTS (SELECT FROM "requests" WHERE "turn_id" = "turns"."id" AND "status" = 'open' AND "kind" <> 'plan_exit')
	THEN 'person' ELSE 'run'
END WHERE "status" = 'waiting';--> statement-breakpoint
ALTER TABLE "turns" ADD CONSTRAINT "turns_wait_on_something" CHECK (("turns"."status" = 'waiting') = ("turns"."waiting_on" is not null));