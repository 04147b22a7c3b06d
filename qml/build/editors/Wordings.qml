pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The ways to put one thing.
Column {
    id: wordings

    property bool offersMore: true
    property string placeholder
    property alias pointer: presenter.pointer

    spacing: 6
    width: parent?.width ?? 0

    WordingList {
        id: presenter
    }
    Repeater {
        model: presenter.rows

        WordingEntry {
            canGo: presenter.rows.count > 1
            placeholder: wordings.placeholder
            width: wordings.width

            onOpenWanted: presenter.open(index)
            onRemoveWanted: presenter.remove(index)
        }
    }
    FieldPresenter {
        id: field

        pointer: wordings.pointer
    }
    LinkButton {
        objectName: "add " + wordings.pointer
        text: qsTr("Another wording")
        tip: qsTr("None is used again until the others have been")
        visible: wordings.offersMore && field.given

        onClicked: presenter.add()
    }
}
