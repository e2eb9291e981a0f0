CREATE TABLE "inbox_posts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"subject" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"once_key" text,
	"status" text DEFAULT 'pending' NOT NULL,
	"tries" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "inbox_posts_once" UNIQUE("once_key")
);
--> statement-breakpoint
CREATE TABLE "inbox_webhooks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"sealed_url" text NOT NULL,
	"delivered_at" timestamp with time zone,
	"failed_at" timestamp with time zone,
	"failure" text,
	CONSTRAINT "inbox_webhooks_one_per_workspace" UNIQUE("workspace_id")
);
--> statement-breakpoint
ALTER TABLE "inbox_posts" ADD CONSTRAINT "inbox_posts_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox_webhooks" ADD CONSTRAINT "inbox_webhooks_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "inbox_posts_pending" ON "inbox_posts" USING btree ("workspace_id") WHERE "inbox_posts"."status" = 'pending';--> statement-breakpoint
CREATE INDEX "audit_events_workspace_id_action_id_index" ON "audit_events" USING btree ("workspace_id","action","id");