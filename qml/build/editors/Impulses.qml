pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The ways in which a verb can start without a plan.
Column {
    id: impulses

    component Switch: Row {
        id: row

        required property string says
        required property FieldPresenter field
        property bool ticked: field.given

        signal toggled

        spacing: 6

        Tick {
            objectName: "has " + row.field.pointer
            text: row.says
            ticked: row.ticked

            onClicked: row.toggled()
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            font: Theme.caption
            text: row.says
        }
    }

    required property string pointer

    spacing: 6
    width: parent?.width ?? 0

    FieldPresenter {
        id: urge

        pointer: impulses.pointer + "/urge"
    }
    FieldPresenter {
        id: occurs

        pointer: impulses.pointer + "/occurs"
    }
    FieldPresenter {
        id: playable

        pointer: impulses.pointer + "/playable"
    }
    Labelled {
        label: qsTr("Playable")
        tip: playable.help

        Switch {
            says: qsTr("The player may start it, when it can be cast")
            field: playable
            ticked: playable.text === "true"

            onToggled: playable.toggle()
        }
    }
    FormRow {
        label: qsTr("As a choice")
        placeholder: qsTr("how a menu offers it, such as: Tell {object} a secret")
        pointer: impulses.pointer + "/choice"
    }
    Labelled {
        id: urgeRow

        label: qsTr("Urge")
        tip: urge.help

        Switch {
            says: qsTr("An actor with nothing to do may start it")
            field: urge

            onToggled: urge.given ? urge.setGiven(false) : urge.type("1")
        }
        // It stays while it is being retyped, although for that moment there is no urge.
        FocusScope {
            height: childrenRect.height
            visible: urge.given || activeFocus
            width: urgeRow.room

            LabelledScript {
                kind: Builder.Reasons
                label: qsTr("How strongly")
                pointer: urge.pointer
                tip: qsTr("Its weight against their other urges. At 0 or below they leave it.")
            }
        }
        Leanings {
            pointer: urge.pointer
        }
    }
    Labelled {
        label: qsTr("Occurrence")
        tip: occurs.help

        Switch {
            says: qsTr("Fate makes it happen, at the end of a minute")
            field: occurs

            onToggled: occurs.setGiven(!occurs.given)
        }
        When {
            holds: occurs.given

            Form {
                keys: ["chance", "once"]
                pointer: occurs.pointer
            }
        }
    }
}
