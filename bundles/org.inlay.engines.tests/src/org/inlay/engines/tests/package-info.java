/**
 * Tests of the exports for game engines. Those named {@code EngineTest} run the real engine, and are skipped where it
 * is not installed.
 */
package org.inlay.engines.tests;
