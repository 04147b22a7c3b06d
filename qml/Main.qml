pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

T.ApplicationWindow {
    id: window

    required property Session session
    readonly property Workspace shown: session.isOpen ? session.workspace : null

    function openManual(): void {
        manual.openFor(activeFocusItem, session.isOpen ? session.workspace.topic() : "first-story.md");
    }

    color: Theme.panel
    height: Preferences.size("height", Math.min(900, Screen.desktopAvailableHeight))
    minimumHeight: 600
    minimumWidth: 1080
    title: session.isOpen ? qsTr("%1%2 – Dramaturg").arg(Document.unsaved ? "• " : "").arg(session.title) : qsTr("Dramaturg")
    visible: true
    width: Preferences.size("width", Math.min(1440, Screen.desktopAvailableWidth))

    Component.onCompleted: Keyboard.watch(contentItem)
    Component.onDestruction: {
        Preferences.setSize("width", width);
        Preferences.setSize("height", height);
    }
    onClosing: close => close.accepted = session.mayQuit()
    onShownChanged: hiddenFocus.restart()

    Binding {
        property: "dark"
        target: Theme
        value: Preferences.dark
    }
    Connections {
        function onQuitAllowed(): void {
            window.close();
        }

        target: window.session
    }
    // Qt leaves the focus in a field that is hidden, where keys would edit it unseen.
    Timer {
        id: hiddenFocus

        interval: 0

        onTriggered: {
            for (let item = window.activeFocusItem; item && !item.visible; item = item.parent)
                item.focus = false;
        }
    }
    Shortcuts {
        session: window.session

        onHelpRequested: window.openManual()
        onQuitRequested: window.close()
        onSettingsRequested: settings.open()
    }
    TopBar {
        id: topBar

        session: window.session
        width: parent.width
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: rail.width
        anchors.topMargin: topBar.height
        spacing: 0

        Banners {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            session: window.session

            onLimitsRequested: settings.open()
        }
        StartScreen {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: !window.session.isOpen
        }
        Repeater {
            model: window.session.workspaces

            WorkspaceFrame {
                required property Workspace modelData

                Layout.fillHeight: true
                Layout.fillWidth: true
                visible: window.shown === workspace
                workspace: modelData
            }
        }
        TutorialBar {
            Layout.fillWidth: true
            tutorial: window.session.tutorial
        }
    }
    Rail {
        id: rail

        height: parent.height - y
        session: window.session
        y: topBar.height

        onHelpRequested: window.openManual()
        onSettingsRequested: settings.open()
    }
    Toast {
        id: toast

        anchors.horizontalCenter: parent.horizontalCenter
        session: window.session
        y: parent.height - height - 56
    }
    DropArea {
        anchors.fill: parent

        onDropped: drop => window.session.openDropped(drop.urls)
        onEntered: drag => drag.accepted = drag.hasUrls

        Rectangle {
            anchors.fill: parent
            border.color: Theme.accent
            border.width: 3
            color: "transparent"
            visible: (parent as DropArea).containsDrag
        }
    }
    ManualSheet {
        id: manual
    }
    SettingsSheet {
        id: settings
    }
    PublishSheet {
        publisher: window.session.publisher
    }
    LogSheet {
        opener: window.session.logOpener
    }
    MergeSheet {
        merger: window.session.merger
    }
    ClashSheet {}
    MessageSheet {}
    MenuPopup {}
}
