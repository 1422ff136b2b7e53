import { expect, test } from "vitest";
import { proxyFor } from "./proxy.ts";

const env = { HTTP_PROXY: "http://proxy:1", https_proxy: "proxy:2", NO_PROXY: "school.test, .b.test,c.test:8080" };

test.each([
  ["http://a.test/", "http://proxy:1"],
  ["https://a.test/", "http://proxy:2"],
  ["http://preschool.test/", "http://proxy:1"],
  ["http://c.test/", "http://proxy:1"],
  ["http://c.test:8080/", undefined],
  ["http://www.school.test/", undefined],
  ["http://b.test/", undefined],
  ["http://127.0.0.1:3000/", undefined],
])("%s goes through %s", (url, proxy) => expect(proxyFor(new URL(url), env)).toBe(proxy));
