/**
 * Projects in the workbench: the model that their editors share, operations with undo, and the state of their builds.
 * Knows no resource type. Unless a method says otherwise, it is for the UI thread.
 */
package org.inlay.ui;
