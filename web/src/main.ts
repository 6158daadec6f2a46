import "./ui/theme.css";
import "./ui/controls.css";

import { mount } from "svelte";

import { server } from "./state/server.svelte";
import App from "./ui/App.svelte";

void server.load();
mount(App, { target: document.body });
