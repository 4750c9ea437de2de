export { ChatViewer as Component } from '../features/chat/chat-viewer.js';
