pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One row of a script, as pieces or as text.
Item {
    id: line

    required property bool asText
    required property Builder builder
    required property bool canBuild
    required property int index
    required property RowModel pieces
    property string placeholder
    required property string pointer
    required property bool removable
    required property string script
    required property trouble trouble

    function takeFocus(): void {
        nextItemInFocusChain(true).forceActiveFocus();
    }

    height: body.height

    Column {
        id: body

        spacing: 4
        width: line.width - tools.width - 4

        Flow {
            spacing: 6
            visible: !line.asText
            width: body.width

            Repeater {
                model: line.pieces

                BuilderPiece {
                    builder: line.builder
                    pointer: line.pointer
                    room: body.width
                    row: line.index
                }
            }
        }
        When {
            holds: line.asText

            ScriptField {
                objectName: `script ${line.pointer} ${line.index}`
                placeholderText: line.placeholder
                pointer: line.pointer
                stored: line.script
                trouble: line.trouble
                width: body.width
                Accessible.name: qsTr("Script")

                onFixRequested: line.builder.fix(line.index)
                onTyped: text => line.builder.typeRow(line.index, text)
            }
        }
        When {
            holds: line.trouble.message !== ""

            TroubleLine {
                trouble: line.trouble
                width: body.width

                onFixRequested: line.builder.fix(line.index)
            }
        }
    }
    Row {
        id: tools

        anchors.right: parent.right

        PushButton {
            enabled: line.canBuild
            glyph: line.asText ? "ui-radios" : "code-slash"
            height: 26
            iconOnly: true
            objectName: `switch ${line.pointer} ${line.index}`
            text: line.asText ? qsTr("Show it in the builder") : qsTr("Show it as text")

            onClicked: {
                line.builder.setAsText(line.index, !line.asText);
                line.takeFocus();
            }
        }
        PushButton {
            glyph: "x"
            height: 26
            iconOnly: true
            objectName: `remove ${line.pointer} ${line.index}`
            text: qsTr("Remove this row")
            visible: line.removable

            onClicked: line.builder.remove(line.index)
        }
    }
}
