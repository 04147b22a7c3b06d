pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One step of a pattern, or with no number an `unless`.
Rectangle {
    id: card

    // It has only its "after" and "before".
    readonly property bool isBareUnless: number === 0 && clauses.rows.count === 2
    property int number: 0
    property alias playback: clauses.playback
    required property string pointer

    border.color: Theme.line
    color: number > 0 ? Theme.raised : Theme.panel
    height: body.height + 12
    radius: 8

    Clauses {
        id: clauses

        pointer: card.pointer

        onSought: {
            if (card.isBareUnless)
                add.forceActiveFocus(Qt.TabFocusReason);
        }
    }
    Column {
        id: body

        spacing: 3
        width: card.width - 14
        x: 10
        y: 6

        RowLayout {
            spacing: 2
            width: body.width

            StepNumber {
                text: card.number > 0 ? card.number : qsTr("unless")
            }
            Column {
                id: title

                Layout.fillWidth: true
                Layout.preferredWidth: 0

                When {
                    holds: card.number > 0

                    TitleField {
                        fill: Theme.raised
                        font: Theme.rowTitle
                        pointer: card.pointer
                        width: title.width
                    }
                }
            }
            LinkButton {
                id: add

                objectName: "add " + card.pointer
                text: qsTr("Clause")

                onClicked: clauses.offer(add)
            }
            ActionsButton {
                pointer: card.pointer
            }
        }
        Remark {
            text: card.isBareUnless ? qsTr("Any event at all rules a match out. Add a clause to say which.") : clauses.rows.count === 0 ? qsTr("Any event at all") : ""
        }
        Repeater {
            model: clauses.rows

            RowLayout {
                id: clause

                required property string field
                required property int index
                required property string label
                required property string words

                objectName: "clause"
                spacing: 4
                width: body.width

                Words {
                    Layout.preferredWidth: 78
                    text: clause.label
                }
                Chooser {
                    id: picked

                    Layout.fillWidth: true
                    accented: true
                    objectName: `change ${card.pointer} ${clause.index}`
                    text: clause.words
                    visible: clause.field === ""
                    Accessible.description: clause.label

                    onClicked: clauses.offerInstead(picked, clause.index)
                }
                Column {
                    id: typed

                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    visible: clause.field !== ""

                    When {
                        holds: clause.field !== ""

                        ValueField {
                            label: clause.label
                            pointer: clause.field
                            width: typed.width
                        }
                    }
                }
                PushButton {
                    glyph: "x"
                    iconOnly: true
                    implicitHeight: 22
                    objectName: `remove ${card.pointer} ${clause.index}`
                    text: qsTr("Remove this clause")

                    onClicked: clauses.remove(clause.index)
                }
            }
        }
    }
}
