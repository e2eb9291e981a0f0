CREATE TABLE "environments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"space_id" uuid NOT NULL,
	"worker_key" integer,
	"disk_id" uuid,
	"stamp" uuid NOT NULL,
	"has_run_commands" boolean DEFAULT false NOT NULL,
	"bytes" bigint,
	CONSTRAINT "environments_one_per_space" UNIQUE("space_id")
);
--> statement-breakpoint
ALTER TABLE "workers" ADD COLUMN "disk_id" uuid;--> statement-breakpoint
ALTER TABLE "workers" ADD COLUMN "is_draining" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "environments" ADD CONSTRAINT "environments_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "environments" ADD CONSTRAINT "environments_space_id_spaces_id_fk" FOREIGN KEY ("space_id") REFERENCES "public"."spaces"("id") ON DELETE no action ON UPDATE no action;