pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// Shows whatever ChoiceMenu offers: under the control that asked, or in the middle of the window.
T.Popup {
    id: popup

    property Item anchor
    property bool isLong
    readonly property bool searchable: isLong || search.text !== ""

    function pick(row: int): void {
        close();
        anchor?.forceActiveFocus();
        ChoiceMenu.pick(row);
    }

    focus: true
    height: Math.max(1, Math.min(ChoiceMenu.rows.count, 12)) * 26 + (searchable ? 40 : 8)
    margins: 6
    modal: true
    padding: 4

    T.Overlay.modal: Item {}
    background: Rectangle {
        border.color: Theme.frame
        color: Theme.panel
        radius: 8
    }
    contentItem: Item {
        Field {
            id: search

            focus: true
            glyph: "search"
            objectName: "menuSearch"
            opacity: popup.searchable ? 1 : 0
            placeholderText: qsTr("Type to narrow the list")
            width: parent.width
            Accessible.description: (choices.currentItem as ChoiceRow)?.label ?? ""
            Accessible.name: qsTr("Search the choices")

            Keys.onDownPressed: choices.incrementCurrentIndex()
            Keys.onUpPressed: choices.decrementCurrentIndex()
            onAccepted: popup.pick(choices.currentIndex)
            onTextEdited: {
                ChoiceMenu.narrow(text);
                choices.currentIndex = 0;
            }
        }
        Remark {
            padding: 6
            text: choices.count === 0 ? qsTr("Nothing in this list has those words.") : ""
            y: 32
        }
        List {
            id: choices

            anchors.fill: parent
            anchors.topMargin: popup.searchable ? 32 : 0
            model: ChoiceMenu.rows

            delegate: ChoiceRow {
                current: index === choices.currentIndex
                width: choices.width

                onClicked: popup.pick(index)
            }
        }
    }

    Connections {
        function onOffered(anchor: Item, searchable: bool): void {
            popup.anchor = anchor;
            popup.width = anchor && !ChoiceMenu.hasLongHints() ? 320 : 620;
            const corner = anchor ? anchor.mapToItem(null, 0, anchor.height + 4) : Qt.point((popup.parent.width - popup.width) / 2, 80);
            popup.x = Math.round(corner.x);
            popup.y = Math.round(corner.y);
            popup.isLong = searchable || !anchor;
            search.text = "";
            choices.positionViewAtBeginning();
            choices.currentIndex = ChoiceMenu.rowOf((anchor as Chooser)?.text ?? "");
            popup.open();
        }

        target: ChoiceMenu
    }
    // Its choices are about the world that was open.
    Connections {
        function onOpened(): void {
            popup.close();
        }

        target: Editor
    }
}
