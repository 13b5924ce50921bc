import type { RequestHandler } from "express";
import helmet from "helmet";
import type { Config } from "../config.ts";

/** The page loads and runs nothing but its own files. */
const POLICY = {
  "default-src": ["'none'"],
  "script-src": ["'self'"],
  "style-src": ["'self'"],
  "font-src": ["'self'"],
  "manifest-src": ["'self'"],
  "connect-src": ["'self'"],
  // Sprites are tinted SVG text, and the QR code is drawn in the page.
  "img-src": ["'self'", "data:", "blob:"],
  "base-uri": ["'self'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

export function securityHeaders({ publicUrl }: Config): RequestHandler {
  // A home network plays over plain http, where browsers answer the last three with errors in the console.
  const secure = publicUrl?.protocol === "https:";
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    xFrameOptions: { action: "deny" },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
}
