import { render } from 'preact';

render(<h1>Echoes of the Ash</h1>, document.body);
