package dev.hoodwink.demo;

import static dev.hoodwink.demo.Bodywork.BLACK;
import static dev.hoodwink.demo.Bodywork.CHROME;
import static dev.hoodwink.demo.Bodywork.LAMP;

import dev.hoodwink.demo.Bodywork.Block;
import dev.hoodwink.demo.Bodywork.Deck;
import java.awt.Color;
import java.util.List;

/** Buses from minibus to double-decker, and box and tipper trucks. */
final class HeavyVehicles {
  private static final Color AMBER = new Color(255, 185, 40);
  private static final double FLOOR = 0.32;
  private static final double WHEEL = 0.46;

  private HeavyVehicles() {}

  static Vehicle bus(Dice dice) {
    boolean small = dice.chance(0.25);
    int decks = !small && dice.chance(0.15) ? 2 : 1;
    double half = small ? dice.between(1, 1.12) : dice.between(1.2, 1.28);
    double length = small ? dice.between(6, 7.5) : dice.between(9, 11.5);
    double waist = dice.between(1.1, 1.4);
    double storey = small ? dice.between(1.2, 1.4) : dice.between(1.45, 1.7);
    Color livery = dice.chance(0.8) ? dice.vivid() : dice.paint();
    Color upper = dice.chance(0.5) ? livery : Dice.colour(0.12, 0.04, dice.between(0.8, 1));

    Bodywork body = new Bodywork(half, length, dice);
    body.tyres(WHEEL, 1.5, 0.75 * length);
    Deck deck = new Deck(half, waist, 0, length);
    Block skirt = body.block(deck.at(FLOOR), deck, livery);
    body.pair(skirt.side().panel(0, 0.65, 1, 0.85, dice.paint()));
    lampsAndBumper(body, skirt.front(), dice);
    body.add(skirt.front().panel(0.3, 0.5, 0.7, dice.between(0.6, 0.85), dice.paint()));
    for (int floor = 0; floor < decks; floor++) {
      Deck above = deck.tapered(deck.y() + storey, 0.04, dice.between(0.08, small ? 0.6 : 0.3), 0);
      Block saloon =
          floor == decks - 1
              ? body.bevelled(deck, above, 0.2, upper)
              : body.block(deck, above, upper);
      glaze(body, saloon, (int) (length / 1.4), dice);
      deck = above;
    }
    Deck cooler =
        deck.tapered(deck.y() + 0.08, 0.45, 0.2 * length, dice.between(0.5, 0.6) * length);
    body.add(deck.tapered(cooler.y(), 0.75, 0.7 * length, 0.2 * length).face(CHROME.darker()));
    body.block(
        cooler,
        cooler.tapered(cooler.y() + 0.2, 0.08, 0.2, 0.1),
        dice.chance(0.5) ? upper : CHROME);
    body.wheels(WHEEL, 1.5, 0.75 * length);
    body.mirrors(new Vec(half, waist + 0.6, 0), 0.2, 0.42, BLACK);
    return body.finish("bus", List.of());
  }

  private static void glaze(Bodywork body, Block saloon, int windows, Dice dice) {
    Face front = saloon.front();
    body.add(body.window(front, 0.04, 0.02, 0.96, 0.74));
    if (dice.chance(0.5)) {
      body.add(front.panel(0.49, 0.02, 0.51, 0.74, BLACK));
    }
    Face sign = body.add(front.panel(0.12, 0.77, 0.88, 0.96, BLACK));
    for (double x = 0.05; x < 0.8; x += 0.19) {
      body.add(sign.panel(x, 0.28, x + dice.between(0.08, 0.16), 0.72, AMBER));
    }
    for (int i = 0; i < windows; i++) {
      body.pair(body.window(saloon.side(), (i + 0.08) / windows, 0.12, (i + 0.95) / windows, 0.8));
    }
  }

  static Vehicle truck(Dice dice) {
    double half = dice.between(1.08, 1.27);
    double length = dice.between(6, 10);
    double waist = dice.between(1.45, 1.8);
    Color paint = dice.paint();

    Bodywork body = new Bodywork(half, length, dice);
    double[] axles = {1, length - 2.3, length - 1.2};
    body.tyres(WHEEL, axles);
    Deck chassis = new Deck(half - 0.15, 0.45, 1.5, length);
    body.block(chassis, chassis.at(1.1), BLACK);
    load(body, new Deck(half, 1.1, 2.1, length), dice);
    Deck deck = new Deck(half - 0.06, waist, 0, 1.9);
    Face front = body.block(deck.at(FLOOR), deck, paint).front();
    Block cab =
        body.bevelled(
            deck, deck.tapered(waist + dice.between(0.85, 1.05), 0.07, 0.25, 0), 0.15, paint);
    body.add(body.window(cab.front(), 0.05, 0.05, 0.95, 0.85));
    body.pair(body.window(cab.side(), 0.08, 0.08, 0.62, 0.85));
    Face grille = body.add(front.panel(0.22, 0.35, 0.78, dice.between(0.75, 0.9), BLACK));
    for (double y = 0.18; y < 0.9; y += 0.28) {
      body.add(grille.panel(0.04, y, 0.96, y + 0.09, CHROME));
    }
    lampsAndBumper(body, front, dice);
    body.wheels(WHEEL, axles);
    body.mirrors(new Vec(half - 0.05, waist + 0.2, 0.2), 0.22, 0.45, BLACK);
    return body.finish("truck", List.of());
  }

  private static void load(Bodywork body, Deck bed, Dice dice) {
    boolean closed = dice.chance(0.7);
    Color paint = dice.chance(0.5) ? Dice.colour(0.1, 0.03, dice.between(0.75, 1)) : dice.paint();
    Block box =
        body.block(bed, bed.at(closed ? dice.between(3.1, 3.8) : dice.between(2.1, 2.8)), paint);
    if (closed) {
      body.pair(box.side().panel(0.15, 0.35, 0.85, 0.7, dice.vivid()));
      body.add(box.front().panel(0.2, 0.78, 0.8, 0.92, dice.paint()));
    } else {
      body.add(
          box.top()
              .panel(0.05, 0.02, 0.95, 0.98, Dice.colour(0.09, dice.between(0.1, 0.6), 0.4))
              .withGloss(0));
    }
    for (double along = 0.12; along < 1; along += 0.19) {
      body.pair(box.side().panel(along, 0, along + 0.01, 1, paint.darker()));
      body.add(box.top().panel(0, along, 1, along + 0.006, paint.darker()));
    }
  }

  private static void lampsAndBumper(Bodywork body, Face front, Dice dice) {
    body.add(front.panel(0, 0, 1, 0.24, dice.chance(0.7) ? BLACK : CHROME));
    body.add(front.panel(0.4, 0.06, 0.6, 0.2, LAMP));
    body.pair(front.panel(0.78, 0.27, 0.98, 0.52, BLACK));
    body.pair(
        dice.chance(0.5)
            ? front.panel(0.8, 0.3, 0.96, 0.48, LAMP)
            : front.oval(0.8, 0.28, 0.95, 0.51, LAMP));
  }
}
