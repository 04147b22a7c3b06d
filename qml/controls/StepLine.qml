pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A step of a scheme's tree, indented by its depth, and lit while it is going on.
Pressable {
    id: line

    required property int depth
    required property string glyph
    property int severity: 0
    property string note
    required property bool running

    fill: running ? Theme.accentSoft : "transparent"
    height: 28
    leftPadding: 8
    outline: running ? Theme.accent : "transparent"
    rightPadding: 8
    width: (parent?.width ?? 0) - x
    x: depth * 22
    Accessible.description: running ? qsTr("running") : note

    contentItem: RowLayout {
        spacing: 8

        Icon {
            color: line.running ? Theme.accent : Theme.textMuted
            name: line.glyph
        }
        Words {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            color: line.glyph === "" ? Theme.textMuted : Theme.text
            font: Theme.body
            text: line.text
        }
        SeverityMark {
            severity: line.severity
            visible: line.severity > 0
        }
        Words {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            color: Theme.textMuted
            font: Theme.caption
            text: line.note
        }
        Icon {
            color: Theme.accent
            name: line.running ? "play-fill" : ""
        }
    }
}
