import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One part of a workspace: a header with a title, a note and tools, over its content.
Rectangle {
    id: pane

    default property alias content: body.data
    property string note
    property bool ruled: true
    property string tip
    required property string title
    property alias tools: tools.data

    color: Theme.panel
    Accessible.name: title
    Accessible.role: Accessible.Pane

    RowLayout {
        id: header

        height: 40
        spacing: 8
        width: parent.width - 28
        x: 16

        Words {
            color: Theme.text
            font: Theme.title
            text: pane.title

            Hint {
                text: pane.tip
            }
        }
        Words {
            Layout.fillWidth: true
            color: Theme.textMuted
            text: pane.note
        }
        RowLayout {
            id: tools

            Layout.fillWidth: false
            spacing: 4
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: header.height
    }
    Rule {
        visible: pane.ruled
        width: parent.width
        y: header.height - 1
    }
}
