// Joins the desk's three tabs together.
import "grade.js";
import "set.js";
import "show.js";
import { ready } from "python.js";
import { tellOf } from "requests.js";

await ready().catch(tellOf);
