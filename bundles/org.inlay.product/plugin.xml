<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.inlay.product.Application"/>
    </application>
  </extension>

  <extension id="inlay" point="org.eclipse.core.runtime.products">
    <product application="org.inlay.product.application" name="Inlay">
      <property name="appName" value="Inlay"/>
      <property name="windowImages" value="branding/icon-16.png,branding/icon-32.png,branding/icon-128.png"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>

  <extension point="org.eclipse.ui.helpSupport">
    <config class="org.inlay.product.help.ManualHelpUi"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.product.startPage" manual="start.md"/>
    <page part="org.inlay.product.firstSteps" manual="start.md"/>
    <page part="org.eclipse.ui.DefaultTextEditor" manual="documents.md"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.product.manual" name="Open the Manual" categoryId="org.eclipse.ui.category.help"
        description="Open the manual at the page for the current editor or view"
        defaultHandler="org.inlay.product.help.ManualHandler"/>
    <command id="org.inlay.product.new" name="Show the New Menu" categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.inlay.product.NewMenuHandler"/>
    <command id="org.inlay.product.newProject" name="New Project…" categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.inlay.product.ProductCommands"/>
    <command id="org.inlay.product.openFolder" name="Open Folder…" categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.inlay.product.ProductCommands"/>
    <command id="org.inlay.product.showStartPage" name="Start Page" categoryId="org.eclipse.ui.category.window"
        defaultHandler="org.inlay.product.ProductCommands"/>
    <command id="org.inlay.product.resetLayout" name="Reset Layout…" categoryId="org.eclipse.ui.category.window"
        defaultHandler="org.inlay.product.ProductCommands"/>
    <command id="org.inlay.product.about" name="About Inlay" categoryId="org.eclipse.ui.category.help"
        defaultHandler="org.inlay.product.ProductCommands"/>
  </extension>

  <!-- A key of this context takes precedence over the workbench's own. -->
  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.product.window" name="In Inlay's Window" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.product.new" sequence="M1+N" contextId="org.inlay.product.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.product.manual" sequence="F1" contextId="org.eclipse.ui.contexts.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.product.startPage" name="Start" icon="platform:/plugin/org.inlay.ui/icons/inlay.svg"
        class="org.inlay.product.StartPage"/>
    <editor id="org.inlay.product.firstSteps" name="First Steps" icon="platform:/plugin/org.inlay.ui/icons/inlay.svg"
        class="org.inlay.product.FirstStepsPage"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.inlay.product.appearance" name="Appearance" class="org.inlay.product.AppearancePage"/>
  </extension>

  <!-- What the platform offers to programmers is bound to an activity that is never enabled. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.inlay.product.hidden" name="Hidden">
      <enabledWhen>
        <systemTest property="org.inlay.showPlatform" value="true"/>
      </enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.inlay.product.hidden"
        pattern="org\.eclipse\.ui\.(ide|editors)/.*(wizards\.|[aA]ctionSet|TaskList|BookmarkView|AllMarkersView|ProgressView).*"/>
    <activityPatternBinding activityId="org.inlay.product.hidden"
        pattern="org\.eclipse\.(search|compare|ltk\.ui\.refactoring)/.*([aA]ctionSet|[wW]izard).*"/>
    <activityPatternBinding activityId="org.inlay.product.hidden"
        pattern="org\.eclipse\.team\.ui/.*|.*/org\.eclipse\.(gef\.ui\.palette_view|ui\.views\.ProblemView)"/>
  </extension>
</plugin>
