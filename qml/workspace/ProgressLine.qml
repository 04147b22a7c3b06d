import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Shows that a pane’s model is at work, once that has taken a moment, and stops it.
RowLayout {
    id: line

    required property PaneModel work
    property real done: -1
    property bool isSlow: false

    spacing: 8
    visible: work.busy && isSlow

    Timer {
        interval: 150
        repeat: true
        running: line.work.busy

        onRunningChanged: line.isSlow = false
        onTriggered: {
            line.isSlow = true;
            line.done = line.work.progress();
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

        onClicked: line.work.stop()
    }
}
