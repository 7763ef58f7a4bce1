package shop;

import java.util.*;

public class Cart {
    final List<String> items = new ArrayList<>();

    public void add(String item) {
        items.add(item);
    }

    @Override
    public String toString() {
        return "cart " + items;
    }
}
