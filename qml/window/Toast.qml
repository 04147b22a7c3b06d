import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Shows work that is taking long, with a way to stop it, and briefly what has been done.
Rectangle {
    id: toast

    property string news
    property real progress: -1
    required property Session session
    property string slowActivity

    border.color: Theme.frame
    color: Theme.raised
    height: 40
    radius: 8
    visible: slowActivity !== "" || news !== ""
    width: row.implicitWidth + 28
    Accessible.role: Accessible.AlertMessage

    Timer {
        id: fade

        interval: 5000

        onTriggered: toast.news = ""
    }
    Timer {
        id: patience

        interval: 300
        repeat: true

        onTriggered: {
            toast.slowActivity = toast.session.activity;
            toast.progress = toast.session.progress();
        }
    }
    Connections {
        function onAnnounced(message: string): void {
            toast.news = message;
            fade.restart();
        }

        target: Prompt
    }
    Connections {
        function onBusyChanged(): void {
            toast.slowActivity = "";
            toast.session.busy ? patience.restart() : patience.stop();
        }

        target: toast.session
    }
    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: 10

        Icon {
            color: toast.slowActivity === "" ? Theme.ok : Theme.warning
            name: toast.slowActivity === "" ? "check2" : "hourglass-split"
        }
        Words {
            Layout.maximumWidth: 700
            color: Theme.text
            font: Theme.body
            objectName: "toast"
            text: toast.slowActivity === "" ? toast.news : toast.slowActivity + "…"
        }
        Rectangle {
            color: Theme.line
            implicitHeight: 4
            implicitWidth: 120
            radius: 2
            visible: toast.slowActivity !== "" && toast.progress >= 0

            Rectangle {
                color: Theme.accent
                height: 4
                radius: 2
                width: parent.width * Math.max(toast.progress, 0)
            }
        }
        PushButton {
            objectName: "stop"
            outlined: true
            text: qsTr("Stop")
            visible: toast.slowActivity !== ""

            onClicked: toast.session.cancel()
        }
    }
}
