/**
 * Projects in the workbench: the model that their editors share, operations with undo, and the state of their builds.
 * Independent of any resource type. Unless a method says otherwise, call it on the UI thread.
 */
package org.inlay.ui;
