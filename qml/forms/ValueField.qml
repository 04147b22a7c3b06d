pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The control that suits the value at a pointer, and its problem if it has one.
Column {
    id: holder

    property string complaint
    property string label: place.label
    property string placeholder: place.placeholder
    property alias pointer: place.pointer
    readonly property FieldPresenter field: place

    spacing: 4

    FieldPresenter {
        id: place

        onSought: focusing.start()
    }
    Timer {
        id: focusing

        interval: 0

        onTriggered: {
            const first = holder.nextItemInFocusChain(true);
            (place.control === FieldPresenter.Bounded ? first.nextItemInFocusChain(true) : first).forceActiveFocus(Qt.TabFocusReason);
        }
    }
    When {
        holds: place.control === FieldPresenter.Flag

        Tick {
            objectName: place.pointer
            text: holder.label
            ticked: place.text === "true"

            onClicked: place.toggle()
        }
    }
    When {
        holds: place.control === FieldPresenter.Text && !place.fitsOnALine

        TextBox {
            objectName: place.pointer
            placeholderText: holder.placeholder
            stored: place.text
            width: holder.width
            Accessible.name: holder.label

            onTyped: text => place.type(text)
        }
    }
    When {
        holds: place.fitsOnALine

        RowLayout {
            spacing: 8
            width: place.control === FieldPresenter.Bounded ? Math.min(holder.width, 446) : place.control === FieldPresenter.Number ? 80 : holder.width

            Words {
                Layout.preferredWidth: Math.min(76, holder.width * 0.2)
                color: Theme.textMuted
                horizontalAlignment: Text.AlignRight
                text: place.low === "" ? qsTr("low") : place.low
                visible: place.control === FieldPresenter.Bounded
            }
            Dial {
                Layout.fillWidth: true
                objectName: "dial " + place.pointer
                stored: place.text
                visible: place.control === FieldPresenter.Bounded
                Accessible.name: holder.label

                onTurned: text => place.type(text)
            }
            Words {
                Layout.preferredWidth: Math.min(76, holder.width * 0.2)
                color: Theme.textMuted
                text: place.high === "" ? qsTr("high") : place.high
                visible: place.control === FieldPresenter.Bounded
            }
            LiveField {
                Layout.fillWidth: place.control !== FieldPresenter.Bounded
                Layout.preferredWidth: 80
                isSpelt: place.control === FieldPresenter.Text && !place.pointer.endsWith("/language")
                objectName: place.pointer
                placeholderText: holder.placeholder
                stored: place.text
                Accessible.name: holder.label

                onBegan: place.beginTyping()
                onFinished: text => place.finishTyping(text)
                onShown: holder.complaint = ""
                onTyped: text => holder.complaint = text === "-" ? "" : place.type(text)
            }
        }
    }
    When {
        holds: place.control === FieldPresenter.Choice

        Row {
            Chooser {
                id: chooser

                faint: place.chosen.length === 0
                objectName: place.pointer
                text: place.chosen.length > 0 ? place.chosen[0] : holder.placeholder === "" ? qsTr("none") : holder.placeholder
                width: Math.min(holder.width - 28, 220)
                Accessible.description: holder.label

                onClicked: place.offer(chooser)
            }
            PushButton {
                glyph: "arrow-up-right"
                height: 26
                iconOnly: true
                objectName: "link " + place.pointer
                text: qsTr("Go to its editor")
                visible: place.link !== ""

                onClicked: Navigation.go(place.link)
            }
        }
    }
    When {
        holds: place.control === FieldPresenter.Several

        Flow {
            spacing: 6
            width: holder.width

            Repeater {
                model: place.chosen

                PushButton {
                    required property int index
                    required property string modelData

                    fill: Theme.accentSoft
                    font: Theme.row
                    glyph: "x"
                    height: 24
                    ink: Theme.accent
                    text: modelData
                    tip: qsTr("Take out")

                    onClicked: place.drop(index)
                }
            }
            LinkButton {
                id: more

                objectName: "add " + place.pointer
                text: qsTr("Add")

                onClicked: place.offer(more)
            }
        }
    }
    When {
        holds: place.control === FieldPresenter.Script

        ScriptField {
            objectName: place.pointer
            placeholderText: holder.placeholder
            pointer: place.pointer
            stored: place.text
            trouble: place.trouble
            width: holder.width
            Accessible.name: holder.label

            onFixRequested: place.fix()
            onTyped: text => place.type(text)
        }
    }
    Words {
        color: Theme.error
        objectName: "complaint"
        text: holder.complaint
        visible: text !== ""
    }
    When {
        holds: place.trouble.message !== ""

        TroubleLine {
            trouble: place.trouble
            width: holder.width

            onFixRequested: place.fix()
        }
    }
}
