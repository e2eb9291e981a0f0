CREATE TABLE "mcp_servers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workspace_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
	"name" text NOT NULL,
	"address" json NOT NULL,
	"sealed_secrets" text NOT NULL,
	"tools" json DEFAULT '[]'::json NOT NULL,
	"tiers" json DEFAULT '[]'::json NOT NULL,
	"problem" text,
	"checked_at" timestamp with time zone,
	CONSTRAINT "mcp_servers_one_per_name" UNIQUE("workspace_id","name")
);
--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "expires_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "last_used_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "workers" ADD COLUMN "claude_code" text;--> statement-breakpoint
ALTER TABLE "mcp_servers" ADD CONSTRAINT "mcp_servers_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE no action ON UPDATE no action;