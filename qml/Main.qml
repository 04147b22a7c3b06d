pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

T.ApplicationWindow {
    id: window

    required property Session session
    readonly property int shown: session.isOpen ? session.workspace : -1

    function openManual(): void {
        const topics = [manual.topicOf(Workshop.navigation.page), session.player.played ? "playing.md" : "window.md#the-transport", "sifting.md", "rehearsal.md", "planning.md"];
        manual.openFor(activeFocusItem, session.isOpen ? topics[session.workspace] : "first-story.md");
    }

    color: Theme.panel
    height: session.preferences.size("height", Math.min(900, Screen.desktopAvailableHeight))
    minimumHeight: 600
    minimumWidth: 1080
    title: session.isOpen ? qsTr("%1%2 – Dramaturg").arg(Workshop.document.unsaved ? "• " : "").arg(session.title) : qsTr("Dramaturg")
    visible: true
    width: session.preferences.size("width", Math.min(1440, Screen.desktopAvailableWidth))

    Component.onCompleted: Keyboard.watch(contentItem)
    Component.onDestruction: {
        session.preferences.setSize("width", width);
        session.preferences.setSize("height", height);
    }
    onClosing: close => close.accepted = session.mayQuit()
    onShownChanged: hiddenFocus.restart()

    Binding {
        property: "dark"
        target: Theme
        value: window.session.preferences.dark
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
        BuildWorkspace {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: window.session.isOpen && window.session.workspace === Session.Build
        }
        SiftWorkspace {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: window.session.isOpen && window.session.workspace === Session.Sift
        }
        RunWorkspace {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: window.session.isOpen && window.session.workspace === Session.Run
        }
        StoryboardWorkspace {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: window.session.isOpen && window.session.workspace === Session.Storyboard
        }
        RehearseWorkspace {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: window.session.isOpen && window.session.workspace === Session.Rehearse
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
        y: topBar.height + 12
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

        preferences: window.session.preferences
    }
    ClashSheet {}
    MessageSheet {}
    MenuPopup {}
}
