package dev.hoodwink.demo;

import static dev.hoodwink.demo.Bodywork.BLACK;
import static dev.hoodwink.demo.Bodywork.CHROME;
import static dev.hoodwink.demo.Bodywork.LAMP;

import dev.hoodwink.demo.Bodywork.Block;
import dev.hoodwink.demo.Bodywork.Deck;
import java.awt.Color;

/** Saloons, hatchbacks and tall estates, no two alike. */
final class Cars {
  private static final double SILL = 0.2;

  /** A cut across the body, which has a rounded shoulder on each side. */
  private record Section(double z, double halfWidth, double top) {
    Vec sill() {
      return new Vec(halfWidth - 0.02, SILL, z);
    }

    Vec waist() {
      return new Vec(halfWidth, top - 0.13, z);
    }

    Vec shoulder() {
      return new Vec(halfWidth - 0.13, top, z);
    }
  }

  private Cars() {}

  static Vehicle random(Dice dice) {
    boolean tall = dice.chance(0.3);
    boolean saloon = !tall && dice.chance(0.6);
    double half = dice.between(0.85, 0.93) + (tall ? 0.04 : 0);
    double length = dice.between(3.8, 4.3) + (tall || saloon ? 0.45 : 0);
    double belt = dice.between(0.9, 1) + (tall ? 0.15 : 0);
    double cowl = dice.between(1.05, 1.4);
    double wheel = tall ? 0.37 : 0.32;
    Color paint = dice.paint();

    Bodywork body = new Bodywork(half, length, dice);
    body.tyres(wheel, 0.75, length - 0.8);
    Section tail = new Section(length, half - 0.1, belt - 0.05);
    Section boot = new Section(length - 0.5, half, belt);
    Section screen = new Section(cowl, half, belt);
    Section brow = new Section(0.3, half - 0.02, belt - dice.between(0.09, 0.15));
    Section nose = new Section(0, half - dice.between(0.12, 0.22), brow.top() - 0.12);
    join(body, boot, tail, paint);
    join(body, screen, boot, paint);
    Deck waist = new Deck(half - 0.09, belt, cowl, length - (saloon ? 0.7 : 0.1));
    cabin(body, waist, saloon ? 0.65 : 0.35, paint, dice);
    Face hood = join(body, brow, screen, paint);
    body.add(hood.panel(0.03, 0.93, 0.97, 1, BLACK));
    body.pair(hood.panel(0.76, 0, 0.775, 0.9, paint.darker()));
    join(body, nose, brow, paint);
    front(body, nose, brow, paint, dice);
    body.wheels(wheel, 0.75, length - 0.8);
    body.mirrors(
        new Vec(half - 0.06, belt, cowl + 0.35), 0.24, 0.14, dice.chance(0.6) ? paint : BLACK);
    return body.finish("car", hood.corners());
  }

  /** Skins the body between two sections, and returns the top. */
  private static Face join(Bodywork body, Section near, Section far, Color paint) {
    body.pair(Face.painted(paint, near.sill(), far.sill(), far.waist(), near.waist()));
    body.pair(Face.painted(paint, near.waist(), far.waist(), far.shoulder(), near.shoulder()));
    return body.add(
        Face.painted(
            paint,
            near.shoulder().mirrored(),
            near.shoulder(),
            far.shoulder(),
            far.shoulder().mirrored()));
  }

  private static void cabin(Bodywork body, Deck waist, double rearRake, Color paint, Dice dice) {
    Deck eaves =
        waist.tapered(
            waist.y() + dice.between(0.42, 0.54), 0.16, dice.between(0.55, 0.8), rearRake);
    Block cabin = body.bevelled(waist, eaves, 0.12, dice.chance(0.08) ? BLACK : paint);
    Face screen = body.add(body.window(cabin.front(), 0.04, 0.02, 0.96, 0.95));
    body.pair(screen.oval(0.64, 0.3, 0.8, 0.72, screen.colour().brighter()).withGloss(1));
    body.pair(body.window(cabin.side(), 0.05, 0.08, 0.48, 0.9));
    body.pair(body.window(cabin.side(), 0.53, 0.08, 0.92, 0.9));
    if (dice.chance(0.3)) {
      body.add(body.window(cabin.top(), 0.15, 0.1, 0.85, dice.between(0.4, 0.7)));
    }
    if (dice.chance(0.25)) {
      body.pair(cabin.top().panel(0.93, 0.1, 0.99, 0.95, BLACK));
    }
  }

  private static void front(Bodywork body, Section nose, Section brow, Color paint, Dice dice) {
    Vec corner = new Vec(nose.halfWidth(), nose.top(), 0);
    Face front =
        Face.painted(paint, nose.sill().mirrored(), nose.sill(), corner, corner.mirrored());
    body.add(front.panel(0, 0, 1, 0.8, paint));
    body.add(
        Face.painted(
            paint,
            nose.waist().mirrored(),
            nose.waist(),
            nose.shoulder(),
            nose.shoulder().mirrored()));
    double grille = dice.between(0.24, 0.34);
    if (dice.chance(0.5)) {
      body.add(front.panel(grille - 0.02, 0.52, 1.02 - grille, 0.98, CHROME));
    }
    body.add(front.panel(grille, 0.57, 1 - grille, 0.93, BLACK));
    body.add(front.panel(0.12, 0, 0.88, dice.between(0.15, 0.3), BLACK));
    body.add(front.panel(0.36, 0.24, 0.64, 0.44, LAMP));
    Vec inner = front.at(1.04 - grille, dice.between(0.6, 0.72));
    Vec outer = nose.waist().towards(brow.waist(), 0.45);
    Vec rise = new Vec(0, dice.between(0.12, 0.18), 0.05);
    Face lamp = Face.painted(LAMP, inner, outer, outer.plus(rise), inner.plus(rise));
    body.pair(lamp.panel(-0.05, -0.2, 1.02, 1.1, BLACK));
    body.pair(dice.chance(0.5) ? lamp : lamp.oval(0, -0.1, 1, 1.1, LAMP));
  }
}
