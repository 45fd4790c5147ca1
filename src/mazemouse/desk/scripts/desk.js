// Joins the desk's three tabs together.
import "grade.js";
import "set.js";
import "show.js";
import { tellOf } from "page.js";
import { ready } from "python.js";

await ready().catch(tellOf);
