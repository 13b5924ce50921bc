import express, { type ErrorRequestHandler, type Express } from "express";
import { apiRoutes, checkHealth } from "./api.ts";
import { stripSubPath } from "./caller.ts";
import { admit, type Context } from "./context.ts";
import { answerFor, failure } from "./failures.ts";
import { securityHeaders } from "./headers.ts";
import { matchmakeRoutes } from "./matchmake.ts";
import { type Site, siteRoutes } from "./site.ts";

export function createApp(context: Context, site: Site): Express {
  const { config } = context;
  const answerFailure: ErrorRequestHandler = (error, _request, response, _next) => {
    const answer = answerFor(error, context);
    response.status(answer.code).set("Cache-Control", "no-store").json(answer);
  };

  const app = express();
  app.use((request, _response, next) => {
    stripSubPath(request, config);
    next();
  });
  if (!site.allowsInlineCode) app.use(securityHeaders(config));
  app.get("/healthz", async (_request, response) => {
    await checkHealth(context);
    response.set("Cache-Control", "no-store").json({ status: "ok" });
  });
  app.use(["/api", "/matchmake"], async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    await admit(request, context);
    next();
  });
  app.use("/api", apiRoutes(context));
  app.use("/matchmake", matchmakeRoutes(context));
  app.use(siteRoutes(site, config));
  app.use(() => {
    throw failure("not-found", "there is nothing at this address");
  });
  return app.use(answerFailure);
}
