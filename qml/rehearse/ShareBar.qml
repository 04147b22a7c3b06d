import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A share of the runs, as a bar. A click opens the first run in which it came up.
Pressable {
    id: bar

    required property int depth
    required property string detail
    required property int index
    property string invitation: qsTr("Click to see one.")
    required property string label
    required property real reach
    required property bool seen
    required property string share

    height: 24
    horizontalPadding: 6
    objectName: "bar " + label
    text: `${label} ${share}`
    tip: seen ? qsTr("%1: %2. %3").arg(label).arg(detail).arg(invitation) : ""

    contentItem: RowLayout {
        spacing: 10

        Words {
            Layout.fillWidth: true
            color: bar.depth === 0 ? Theme.text : Theme.textSecondary
            leftPadding: bar.depth * 16
            text: bar.label
        }
        Rectangle {
            id: track

            color: Theme.line
            implicitHeight: 8
            implicitWidth: bar.width * 0.42
            radius: 3

            Rectangle {
                color: bar.depth === 0 ? Theme.accent : Theme.edge
                height: 8
                radius: 3
                width: bar.seen ? Math.max(2, bar.reach * track.width) : 0
            }
        }
        Words {
            Layout.preferredWidth: 38
            color: bar.seen ? Theme.textSecondary : Theme.warning
            horizontalAlignment: Text.AlignRight
            text: bar.share
        }
    }
}
