/**
 * Engine targets, and what is done through them: adopting a folder, building it, and taking the engine's edits back.
 */
package org.inlay.core.engine;
