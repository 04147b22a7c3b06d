import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One part of the expression behind a score. A fact leads to the event that last changed it.
Pressable {
    id: line

    required property int depth
    required property bool isFact
    required property string label
    required property int page
    required property string sentence
    required property string value

    leftPadding: 16 + Math.min(depth, 8) * 8
    objectName: "working"
    text: label + " " + value
    tip: page > 0 ? qsTr("Last changed on p. %1: %2").arg(page.toString()).arg(sentence) : isFact ? qsTr("No event has changed it.") : ""
    verticalPadding: 2

    contentItem: RowLayout {
        spacing: 6

        Words {
            Layout.fillWidth: true
            color: line.isFact ? Theme.text : Theme.textMuted
            font: line.isFact || line.value === "" ? Theme.row : Theme.script
            maximumLineCount: 3
            text: line.label
            wraps: true
        }
        Words {
            Layout.alignment: Qt.AlignTop
            color: Theme.accent
            text: qsTr("p. %1").arg(line.page.toString())
            visible: line.page > 0
        }
        Words {
            Layout.alignment: Qt.AlignTop
            Layout.maximumWidth: line.width * 0.35
            Layout.minimumWidth: 36
            horizontalAlignment: Text.AlignRight
            text: line.value
        }
    }
}
