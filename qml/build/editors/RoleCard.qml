pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pressable {
    id: card

    component Line: RowLayout {
        id: line

        required property string says
        required property string word

        spacing: 6

        Words {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 32
            color: Theme.textMuted
            font: Theme.caption
            text: line.word
            topPadding: 1
        }
        Words {
            Layout.fillWidth: true
            color: Theme.text
            maximumLineCount: 2
            text: line.says
            wraps: true
        }
    }

    required property int columns
    required property int index
    required property bool open
    property alias pointer: role.pointer

    fill: open ? Theme.accentSoft : Theme.raised
    objectName: "role " + index
    outline: open ? Theme.accent : Theme.line
    padding: 12
    text: role.label
    tip: open ? "" : qsTr("Click to edit it. Drag it, or press Ctrl+Left or Ctrl+Right, to reorder.")
    z: hand.dragging ? 1 : 0

    contentItem: ColumnLayout {
        spacing: 5

        RowLayout {
            Words {
                color: Theme.textMuted
                text: card.index + 1
            }
            Words {
                Layout.fillWidth: true
                color: Theme.text
                font: Theme.title
                text: role.label
            }
            CoverageMark {
                pointer: card.pointer
            }
            SeverityMark {
                severity: role.severity
            }
        }
        Line {
            says: role.condition
            word: qsTr("when")
        }
        Line {
            says: role.effects
            word: qsTr("then")
        }
        Rule {
            Layout.fillWidth: true
        }
        Words {
            color: Theme.textMuted
            text: qsTr("No options yet")
            visible: role.options.count === 0
        }
        Column {
            id: options

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            spacing: 5
            visible: role.options.count > 0

            Repeater {
                model: role.options

                RowLayout {
                    id: option

                    required property string inclination
                    required property int index
                    required property string label

                    width: options.width

                    Words {
                        Layout.maximumWidth: card.width * 0.6
                        color: Theme.text
                        text: option.label
                    }
                    Words {
                        Layout.fillWidth: true
                        color: Theme.textMuted
                        horizontalAlignment: Text.AlignRight
                        text: option.inclination
                    }
                    CoverageMark {
                        pointer: `${card.pointer}/options/${option.index}`
                    }
                }
            }
        }
    }
    transform: Translate {
        x: hand.dragging ? hand.offset.x : 0
        y: hand.dragging ? hand.offset.y : 0
    }

    Keys.onLeftPressed: event => Commands.shift(pointer, event.modifiers === Qt.ControlModifier ? -1 : 0)
    Keys.onRightPressed: event => Commands.shift(pointer, event.modifiers === Qt.ControlModifier ? 1 : 0)

    RoleSummary {
        id: role
    }
    DragArea {
        id: hand

        onDropped: offset => Commands.shift(card.pointer, Math.round(offset.x / card.width) + Math.round(offset.y / card.height) * card.columns)
        onTapped: card.clicked()
    }
}
