import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Shows that a desk is at work, once that has taken a moment, and stops it.
RowLayout {
    id: line

    required property Desk desk
    property real done: -1
    property bool isSlow: false

    spacing: 8
    visible: desk.busy && isSlow

    Timer {
        interval: 150
        repeat: true
        running: line.desk.busy

        onRunningChanged: line.isSlow = false
        onTriggered: {
            line.isSlow = true;
            line.done = line.desk.progress();
        }
    }
    Rectangle {
        id: track

        Layout.fillWidth: true
        color: Theme.line
        implicitHeight: 4
        implicitWidth: 60
        radius: 2
        Accessible.name: qsTr("Progress")
        Accessible.role: Accessible.ProgressBar

        Rectangle {
            color: Theme.accent
            height: 4
            opacity: line.done < 0 ? 0.4 : 1
            radius: 2
            width: track.width * (line.done < 0 ? 1 : line.done)
        }
    }
    PushButton {
        glyph: "stop-fill"
        objectName: "stopWork"
        outlined: true
        text: qsTr("Stop")

        onClicked: line.desk.stop()
    }
}
