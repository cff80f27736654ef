import { serveFirstCheck } from "@modmend/toolkit/node";

void serveFirstCheck();
