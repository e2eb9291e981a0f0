ALTER TABLE "mcp_servers" ADD COLUMN "hosts" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "mcp_servers" ADD COLUMN "folders" json DEFAULT '[]'::json NOT NULL;