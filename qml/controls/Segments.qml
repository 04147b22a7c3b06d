pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A choice among a few words, all in view.
Rectangle {
    id: segments

    property int current: 0
    required property list<string> labels

    signal picked(index: int)

    border.color: Theme.line
    color: Theme.canvas
    implicitHeight: 26
    implicitWidth: row.implicitWidth + 4
    radius: 7

    Row {
        id: row

        anchors.centerIn: parent

        Repeater {
            model: segments.labels

            Pressable {
                id: segment

                required property int index
                required property string modelData

                checked: index === segments.current
                fill: checked ? Theme.panel : "transparent"
                height: 22
                horizontalPadding: 9
                objectName: modelData
                outline: checked ? Theme.frame : "transparent"
                text: modelData
                Accessible.checked: checked
                Accessible.role: Accessible.RadioButton

                contentItem: Words {
                    color: segment.checked ? Theme.text : Theme.textMuted
                    text: segment.text
                    verticalAlignment: Text.AlignVCenter
                }

                onClicked: segments.picked(index)
            }
        }
    }
}
