import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

T.ApplicationWindow {
    id: window

    required property Session session

    color: Theme.panel
    height: session.preferences.size("height", Math.min(900, Screen.desktopAvailableHeight))
    minimumHeight: 600
    minimumWidth: 1080
    title: session.isOpen ? qsTr("%1 – Dramaturg").arg(session.title) : qsTr("Dramaturg")
    visible: true
    width: session.preferences.size("width", Math.min(1440, Screen.desktopAvailableWidth))

    Component.onDestruction: {
        session.preferences.setSize("width", width);
        session.preferences.setSize("height", height);
    }

    Binding {
        property: "dark"
        target: Theme
        value: window.session.preferences.dark
    }
    Connections {
        function onExported(message: string): void {
            toast.announce(message);
        }
        function onFailed(title: string, cause: string): void {
            failure.title = title;
            failure.message = cause;
            failure.open();
        }
        function onOverwriteAsked(path: string, fileName: string): void {
            overwrite.path = path;
            overwrite.title = qsTr("Replace %1?").arg(fileName);
            overwrite.open();
        }

        target: window.session
    }
    Shortcuts {
        session: window.session

        onHelpRequested: help.open()
        onQuitRequested: window.close()
        onSettingsRequested: settings.open()
    }
    TopBar {
        id: topBar

        session: window.session
        width: parent.width

        onProblemsRequested: problems.open()
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: rail.width
        anchors.topMargin: topBar.height
        spacing: 0

        Banner {
            Layout.fillWidth: true
            objectName: "stopBanner"
            text: window.session.playback.stopMessage

            PushButton {
                outlined: true
                text: qsTr("Limits…")

                onClicked: settings.open()
            }
        }
        Banner {
            Layout.fillWidth: true
            objectName: "differenceBanner"
            text: window.session.difference === 0 ? "" : qsTr("From page %1 on, this scenario’s world and seed do not give the history that the file holds. What you see is the replay; the file is unchanged.").arg(window.session.difference.toString())
        }
        StartScreen {
            Layout.fillHeight: true
            Layout.fillWidth: true
            session: window.session
            visible: !window.session.isOpen
        }
        Pane {
            Layout.fillHeight: true
            Layout.fillWidth: true
            note: qsTr("The world cannot run until its errors are mended. Change the file, then read it again.")
            title: qsTr("Problems")
            visible: window.session.hasErrors

            tools: PushButton {
                glyph: "arrow-repeat"
                outlined: true
                text: qsTr("Read it again")

                onClicked: window.session.reload()
            }

            ProblemList {
                anchors.fill: parent
                model: window.session.hasErrors ? window.session.problems : null
            }
        }
        RunWorkspace {
            Layout.fillHeight: true
            Layout.fillWidth: true
            playback: window.session.playback
            preferences: window.session.preferences
            visible: window.session.isOpen && !window.session.hasErrors
        }
    }
    Rail {
        id: rail

        height: parent.height - y
        showsWorkspaces: window.session.isOpen
        y: topBar.height

        onHelpRequested: help.open()
        onSettingsRequested: settings.open()
    }
    Toast {
        id: toast

        anchors.horizontalCenter: parent.horizontalCenter
        session: window.session
        y: topBar.height + 12
    }
    HelpSheet {
        id: help
    }
    SettingsSheet {
        id: settings

        preferences: window.session.preferences
    }
    Sheet {
        id: problems

        title: qsTr("Problems")
        width: 820

        buttons: PushButton {
            focus: true
            primary: true
            text: qsTr("Close")

            onClicked: problems.close()
        }

        ProblemList {
            Layout.fillWidth: true
            Layout.preferredHeight: 340
            model: problems.visible ? window.session.problems : null
        }
    }
    MessageSheet {
        id: failure

        title: ""
    }
    MessageSheet {
        id: overwrite

        property string path

        action: qsTr("Replace")
        message: qsTr("A file of that name is already there. What it holds will be lost.")
        title: ""

        onConfirmed: window.session.exportTo(path, true)
    }
}
