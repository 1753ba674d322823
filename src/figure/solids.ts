// Models, and the eye that looks at them.
import { clipPolygon, type Plane } from '#pipeline/clip.ts';
import { asPoint, divideByW } from '#pipeline/homogeneous.ts';
import { transform, type Mat4 } from '#pipeline/matrix.ts';
import { cornersOf, edgesOf, normalOf, type Mesh, type Rgb } from '#pipeline/mesh.ts';
import { at, type Vec2, type Vec3, type Vec4 } from '#pipeline/vector.ts';
import { marker, rectangle } from './guides.ts';
import { face, inSpace, label, line, polygon } from './items.ts';
import type { Items, LineStyle, PolygonStyle, Position } from './items.ts';

/** The faces that are turned toward the reader. In a flat view that is a right picture of a convex mesh. */
export function solid(mesh: Mesh, style: Partial<PolygonStyle> = {}): Items {
  return mesh.faces.map((each) =>
    face(cornersOf(each, mesh.vertices), each.color, { oneSided: true, ...style }),
  );
}

export function wireframe(mesh: Mesh, style: LineStyle = {}): Items {
  return edgesOf(mesh).map(([from, to]) => line([at(mesh.vertices, from), at(mesh.vertices, to)], style));
}

/** Where a model was, or would be. */
export function ghost(mesh: Mesh): Items {
  return wireframe(mesh, { color: 'guide', width: 1, dashed: true, behind: 'hidden', backdrop: true });
}

/** Just in front of the eye, in clip space. */
export const beforeTheEye: Plane<Vec4> = ([, , , w]) => w - 0.02;

export type Image = readonly { readonly points: readonly Vec2[]; readonly fill: Rgb }[];

/**
 * What the eye sees of a convex mesh: its front faces, cut where they reach the eye, after the divide.
 * With a `frame`, the picture is trimmed to that half width and half height.
 */
export function image(mesh: Mesh, clipFromModel: Mat4, frame?: Vec2): Image {
  const inClip = mesh.vertices.map((vertex) => transform(clipFromModel, asPoint(vertex)));
  const sides = (frame ?? []).flatMap((half, axis) =>
    [1, -1].map((sign) => (point: Vec4) => half * point[3] - sign * at(point, axis)),
  );
  return mesh.faces.flatMap((each) => {
    const kept = [beforeTheEye, ...sides].reduce(
      (rest, plane) => clipPolygon(rest, plane),
      cornersOf(each, inClip),
    );
    const points = kept.map(divideByW).map(([x, y]): Vec2 => [x, y]);
    const [, , facing] = normalOf(points.map(inSpace));
    return facing < 0 ? [{ points, fill: each.color }] : [];
  });
}

/** Draws an `image`, with each of its points put somewhere by `place`. */
export function picture(faces: Image, place: (point: Vec2) => Position = (point) => point): Items {
  return faces.map(({ points, fill }) => face(points.map(place), fill));
}

/** The picture plane seen square on, with the given half width and half height, and lines through its middle. */
export function pictureFrame([across, up]: Vec2): Items {
  const rule = { color: 'grid', width: 1, backdrop: true } as const;
  return [
    line(
      [
        [-across, 0],
        [across, 0],
      ],
      rule,
    ),
    line(
      [
        [0, -up],
        [0, up],
      ],
      rule,
    ),
    polygon(rectangle([-across, -up], [across, up]), {
      fill: 'focal',
      alpha: 0.04,
      outline: { color: 'focal', width: 1 },
    }),
  ];
}

/** An eye that looks along +z, with a picture plane of the given half width and half height `focal` ahead. */
export function eyeAndPlane(
  eye: Vec3,
  focal: number,
  [across, up]: Vec2,
  name: string = 'picture plane',
): Items {
  const corners = rectangle([-across, -up], [across, up]).map(([x, y]): Vec3 => [
    eye[0] + x,
    eye[1] + y,
    eye[2] + focal,
  ]);
  return [
    corners.map((corner) => line([eye, corner], { color: 'guide', width: 1, backdrop: true })),
    polygon(corners, { fill: 'focal', alpha: 0.1, outline: { color: 'focal', width: 1 } }),
    label(at(corners, 1), name, { color: 'focal', side: 'above' }),
    marker(eye, 'eye', { side: 'left' }),
  ];
}
