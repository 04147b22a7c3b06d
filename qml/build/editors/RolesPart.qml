pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A verb's roles as cards that can be dragged into order, and under them the one that is open.
Part {
    id: part

    readonly property int columns: Math.max(1, Math.floor(room / 230))
    required property string pointer

    note: qsTr("Each witness takes the first that fits, then plans the option they lean to most")
    title: qsTr("Roles")
    wide: true

    PartList {
        id: roles

        pointer: part.pointer + "/roles"
    }
    Grid {
        columns: part.columns
        spacing: 10

        Repeater {
            model: roles.places

            RoleCard {
                columns: part.columns
                open: roles.open === pointer
                pointer: roles.pointer + "/" + index
                width: (part.room + 10) / part.columns - 10

                onClicked: {
                    Editor.settle();
                    roles.open = open ? "" : pointer;
                }
            }
        }
    }
    When {
        holds: roles.open !== ""

        RoleDetails {
            pointer: roles.lastOpen
        }
    }
    LinkButton {
        objectName: "add " + roles.pointer
        text: qsTr("Role")

        onClicked: Commands.add(roles.pointer)
    }
    FormRow {
        placeholder: qsTr("none")
        pointer: part.pointer + "/shared_roles"
    }
}
