ALTER TABLE "invitations" ADD COLUMN "invited_by" uuid;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "author_id" uuid;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "author_role" text DEFAULT 'operator' NOT NULL;--> statement-breakpoint
ALTER TABLE "rules" ADD COLUMN "remembered" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_invited_by_users_id_fk" FOREIGN KEY ("invited_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rules" ADD CONSTRAINT "rules_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- The audit log knows who made each invitation. One whose maker is no longer an admin is withdrawn.
UPDATE "invitations" SET "invited_by" = m."user_id"
FROM "audit_events" e JOIN "members" m ON m."workspace_id" = e."workspace_id" AND m."user_id"::text = e."actor"->>'id'
WHERE e."action" = 'member.invite' AND e."target_id" = "invitations"."id" AND m."role" = 'admin';--> statement-breakpoint
DELETE FROM "invitations" WHERE "invited_by" IS NULL;--> statement-breakpoint
ALTER TABLE "invitations" ALTER COLUMN "invited_by" SET NOT NULL;--> statement-breakpoint
-- Only an admin could write a rule of the workspace or of an agent, and it took an operator to write a space's.
UPDATE "rules" SET "author_role" = 'admin' WHERE "space_id" IS NULL AND "run_id" IS NULL;--> statement-breakpoint
UPDATE "rules" SET "author_id" = u."id", "author_role" = CASE WHEN m."role" = 'admin' THEN 'admin' ELSE "author_role" END
FROM "audit_events" e JOIN "users" u ON u."id"::text = e."actor"->>'id'
LEFT JOIN "members" m ON m."workspace_id" = e."workspace_id" AND m."user_id" = u."id"
WHERE e."action" = 'rule.add' AND e."target_id" = "rules"."id";--> statement-breakpoint
-- An allowance that nobody wrote was remembered. Its event is the one that came straight after it.
UPDATE "rules" r SET "remembered" = true, "author_role" = 'member', "author_id" = (
	SELECT u."id" FROM "audit_events" e JOIN "users" u ON u."id"::text = e."actor"->>'id'
	WHERE e."workspace_id" = r."workspace_id" AND e."action" = 'rule.remember' AND e."created_at" >= r."created_at"
		AND e."target_id" IN (SELECT s."id" FROM "spaces" s WHERE s."id" = r."space_id" OR s."run_id" = r."run_id")
	ORDER BY e."created_at" LIMIT 1
)
WHERE "decision" = 'allow' AND "author_id" IS NULL AND ("space_id" IS NOT NULL OR "run_id" IS NOT NULL);--> statement-breakpoint
UPDATE "rules" r SET "author_role" = m."role" FROM "members" m
WHERE r."remembered" AND m."workspace_id" = r."workspace_id" AND m."user_id" = r."author_id" AND m."role" <> 'viewer';
